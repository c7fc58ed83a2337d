"""Connects your 2048 to the grader:  python3 play_2048.py {board} {input} [{seed}]

Write game_2048.py beside this file, with:

    class Game:
        def __init__(self, board, seed): ...  # rows from the top; with seed None, add no tiles
        def move(self, key): ...              # "w", "a", "s" or "d"
        def save(self): ...                   # to a file in the current folder
        @staticmethod
        def load(): ...                       # returns the saved Game
        board, score                          # attributes

The tilt suite never saves or loads.
"""
import sys

from game_2048 import Game

board = [[int(cell) for cell in row.split()] for row in sys.argv[1].split("/")]
keys = sys.argv[2].lower()
seed = int(sys.argv[3]) if len(sys.argv) > 3 else None

game = Game.load() if keys.startswith("l") else Game(board, seed)
moves, stop, _ = keys.partition(":q")
for key in moves:
    if key in "wasd":
        game.move(key)
if stop:
    game.save()

for row in game.board:
    print(*row)
print("score", game.score)
