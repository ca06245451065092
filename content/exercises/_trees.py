"""Trees of nested lists, for the exercises that take one."""


def random_tree(chance, depth, top_score=20):
    if depth == 0:
        return chance.randint(-top_score, top_score)
    depths = chance.choices([depth - 1] * 4 + [0], k=chance.choice([1, 2, 2, 3]))
    return [random_tree(chance, below, top_score) for below in depths]
