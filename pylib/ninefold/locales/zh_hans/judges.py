"""Input that is not in an online judge's format."""

PHRASES = {
    "in_input": "标准输入：{cause}",
    "too_long": "输入超过了 {limit:,} 个字符的上限。",
    "not_a_digit": "第 {line} 行出现了“{text}”。这道题只接受用空格隔开的数字 1 到 9。",
    "row_length": "第 {line} 行有 {count:,} 个数，应为 9 个。",
    "short_grid": "从第 {line} 行开始的数独有 {count} 行，应为 9 行。",
}
