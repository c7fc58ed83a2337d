"""Connects your world to the grader:  python3 play_world.py {input}

Write world.py beside this file, with:

    class World:
        def __init__(self, seed): ...  # 0 to 9223372036854775807
        def move(self, key): ...       # "w", "a", "s" or "d"
        def rows(self): ...            # strings, top row first: # wall, . floor, @ you, space nothing
        def save(self): ...            # to a file in the current folder
        @staticmethod
        def load(): ...                # returns the saved World
"""
import sys

from world import World

keys = sys.argv[1].lower()
if keys.startswith("l"):
    world = World.load()
else:
    seed, _, keys = keys[1:].partition("s")
    world = World(int(seed))

moves, stop, _ = keys.partition(":q")
for key in moves:
    if key in "wasd":
        world.move(key)
if stop:
    world.save()

print("\n".join(world.rows()))
