"""Mistakes in options."""

PHRASES = {
    "bad": "{option}：{cause}",
    "unknown": "没有这个选项。{advice}",
    "not_a_choice": "这里不能选“{text}”。{advice}",
    "not_a_number": "“{text}”不是 {low:,} 到 {high:,} 之间的整数。",
    "not_a_flag": "“{text}”不表示是或否，请写 true 或 false。",
    "did_you_mean": "是不是想写“{word}”？",
    "choices": "可选：{choices}。",
}
