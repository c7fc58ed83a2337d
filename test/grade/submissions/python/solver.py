import heapq

MOVES = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}


def solve(board):
    size = len(board)

    def distance(tiles):
        return sum(
            abs(cell // size - (tile - 1) // size) + abs(cell % size - (tile - 1) % size)
            for cell, tile in enumerate(tiles)
            if tile
        )

    start = tuple(tile for row in board for tile in row)
    frontier = [(0, "", start)]
    seen = set()
    while True:
        _, keys, tiles = heapq.heappop(frontier)
        if tiles in seen:
            continue
        seen.add(tiles)
        if distance(tiles) == 0:
            return keys
        blank = tiles.index(0)
        for key, (down, right) in MOVES.items():
            row, col = blank // size + down, blank % size + right
            if 0 <= row < size and 0 <= col < size:
                moved = list(tiles)
                moved[blank], moved[row * size + col] = moved[row * size + col], 0
                heapq.heappush(frontier, (len(keys) + 1 + distance(moved), keys + key, tuple(moved)))
