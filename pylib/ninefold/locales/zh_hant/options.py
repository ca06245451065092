"""Mistakes in options."""

PHRASES = {
    "bad": "{option}：{cause}",
    "unknown": "沒有這個選項。{advice}",
    "not_a_choice": "這裡不能選「{text}」。{advice}",
    "not_a_number": "「{text}」不是 {low:,} 到 {high:,} 之間的整數。",
    "not_a_flag": "「{text}」不表示是或否，請寫 true 或 false。",
    "did_you_mean": "是不是想寫「{word}」？",
    "choices": "可選：{choices}。",
}
