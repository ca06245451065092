"""The game that the reader builds, a function at a time."""

import random

from noughts import free_squares, other, place, threats, winner


def print_board(board):
    cells = [str(square) if held == "-" else held for square, held in enumerate(board, 1)]
    for start in 0, 3, 6:
        print(*cells[start : start + 3])


def is_legal(board, typed):
    return typed in map(str, free_squares(board))


def ask_move(board):
    while True:
        typed = input("1-9? ").strip()
        if is_legal(board, typed):
            return int(typed)


def result(board):
    if winner(board):
        return winner(board) + " wins"
    return None if free_squares(board) else "Draw"


def computer_move(board):
    return random.choice(threats(board, "O") or free_squares(board))


def play():
    board, mark = "-" * 9, "X"
    while not result(board):
        if mark == "X":
            print_board(board)
        square = ask_move(board) if mark == "X" else computer_move(board)
        board, mark = place(board, square, mark), other(mark)
    print_board(board)
    print(result(board))
