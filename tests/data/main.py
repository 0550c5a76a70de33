# A right search in Python. .ci/check-advice adds the code that reads the input.
FIRST = 0  # The number of the first row, and of the first column.
marked: set[tuple[int, int]] = set()


def walk(row: int, col: int, steps: int) -> bool:
    is_inside = FIRST <= row < FIRST + n and FIRST <= col < FIRST + m
    if not is_inside or maze[row][col] == "X" or (row, col) in marked:
        return False
    if maze[row][col] == "D" or steps == 0:
        return maze[row][col] == "D" and steps == 0
    marked.add((row, col))
    neighbours = [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]
    found = any(walk(*neighbour, steps - 1) for neighbour in neighbours)
    marked.remove((row, col))
    return found


# It answers even if there is no S, so a loop that ignores 0 0 0 prints an extra answer.
def print_answer() -> None:
    found = False
    for row in range(FIRST, FIRST + n):
        if "S" in maze[row]:
            found = walk(row, maze[row].index("S"), t)
    print("YES" if found else "NO")


# Read the input.
