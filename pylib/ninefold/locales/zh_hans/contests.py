"""Input that is not in the format of a judge that reads whole numbers."""

PHRASES = {
    "at_line": "第 {line} 行：{cause}",
    "no_count": "输入是空的。第一行应当是数据的组数。",
    "too_few": "第一行说有 {cases:,} 组数据，但输入在 {found:,} 组之后就结束了。",
    "too_many": "第一行说有 {cases:,} 组数据，但第 {line} 行多出了一组。",
}
