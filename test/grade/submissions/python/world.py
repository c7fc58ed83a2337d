import random

ACROSS, DOWN = 5, 3
PLOT_WIDTH, PLOT_HEIGHT = 13, 9
STEPS = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}


class World:
    """A room in each plot of a grid, joined by hallways that bend in the gaps between plots."""

    def __init__(self, seed):
        self.seed = seed
        self.keys = ""
        self.random = random.Random(seed)
        self.floor = set()
        rooms = [[self.room(row, col) for col in range(ACROSS)] for row in range(DOWN)]
        for row in range(DOWN):
            for col in range(1, ACROSS):
                (top, left), (bottom, right) = self.spot(rooms[row][col - 1]), self.spot(rooms[row][col])
                gap = col * PLOT_WIDTH - 1
                self.dig((top, left), (top, gap), (bottom, gap), (bottom, right))
        for row in range(1, DOWN):
            col = self.random.randrange(ACROSS)
            (top, left), (bottom, right) = self.spot(rooms[row - 1][col]), self.spot(rooms[row][col])
            gap = row * PLOT_HEIGHT - 1
            self.dig((top, left), (gap, left), (gap, right), (bottom, right))
        self.walls = {(row + down, col + right) for row, col in self.floor for down in (-1, 0, 1) for right in (-1, 0, 1)}
        self.walls -= self.floor
        self.player = self.spot(rooms[1][2])

    def room(self, row, col):
        top, left = row * PLOT_HEIGHT + 1, col * PLOT_WIDTH + 1
        corners = (top + self.random.randrange(2), left + self.random.randrange(3)), (top + 5, left + 9)
        self.dig(*corners)
        return corners

    def spot(self, room):
        (top, left), (bottom, right) = room
        return self.random.randint(top, bottom), self.random.randint(left, right)

    def dig(self, *points):
        for (row1, col1), (row2, col2) in zip(points, points[1:]):
            for row in range(min(row1, row2), max(row1, row2) + 1):
                for col in range(min(col1, col2), max(col1, col2) + 1):
                    self.floor.add((row, col))

    def move(self, key):
        self.keys += key
        ahead = (self.player[0] + STEPS[key][0], self.player[1] + STEPS[key][1])
        if ahead in self.floor:
            self.player = ahead

    def rows(self):
        def glyph(cell):
            return "@" if cell == self.player else "." if cell in self.floor else "#" if cell in self.walls else " "

        return ["".join(glyph((row, col)) for col in range(ACROSS * PLOT_WIDTH)) for row in range(DOWN * PLOT_HEIGHT)]

    def save(self):
        with open("save.txt", "w") as file:
            file.write(f"{self.seed},{self.keys}")

    @staticmethod
    def load():
        with open("save.txt") as file:
            seed, keys = file.read().split(",")
        world = World(int(seed))
        for key in keys:
            world.move(key)
        return world
