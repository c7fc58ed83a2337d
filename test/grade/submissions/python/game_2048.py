import pickle
import random


class Game:
    def __init__(self, board, seed):
        self.board = board
        self.score = 0
        self.random = None if seed is None else random.Random(seed)

    def move(self, key):
        before = [row[:] for row in self.board]
        size = len(self.board)
        for index in range(size):
            cells = [(index, place) if key in "ad" else (place, index) for place in range(size)]
            if key in "sd":
                cells.reverse()
            line = self.merge([self.board[row][col] for row, col in cells if self.board[row][col]])
            for (row, col), tile in zip(cells, line + [0] * size):
                self.board[row][col] = tile
        if self.random and self.board != before:
            self.spawn()

    def merge(self, tiles):
        line = []
        can_merge = False
        for tile in tiles:
            if can_merge and line[-1] == tile:
                line[-1] += tile
                self.score += line[-1]
                can_merge = False
            else:
                line.append(tile)
                can_merge = True
        return line

    def spawn(self):
        span = range(len(self.board))
        row, col = self.random.choice([(row, col) for row in span for col in span if not self.board[row][col]])
        self.board[row][col] = self.random.choice([2, 2, 2, 4])

    def save(self):
        with open("save.bin", "wb") as file:
            pickle.dump(self, file)

    @staticmethod
    def load():
        with open("save.bin", "rb") as file:
            game = pickle.load(file)
        return game
