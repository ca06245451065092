"""The board of the stone game: n × n squares, numbered from 1, row by row."""


def beside(square, n):
    row, col = divmod(square - 1, n)
    places = (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)
    return [r * n + c + 1 for r, c in places if 0 <= r < n and 0 <= c < n]
