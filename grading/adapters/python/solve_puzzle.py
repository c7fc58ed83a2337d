"""Connects your N-puzzle solver to the grader:  python3 solve_puzzle.py {board}

Write solver.py beside this file, with:

    def solve(board): ...  # rows from the top, 0 for the blank; returns keys such as "ssd"

w, a, s and d move the blank up, left, down and right.
"""
import sys

from solver import solve

print(solve([[int(cell) for cell in row.split()] for row in sys.argv[1].split("/")]))
