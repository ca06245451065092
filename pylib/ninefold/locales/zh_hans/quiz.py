"""The quiz widget."""

PHRASES = {
    "choose": "请选一个答案。",
    "predict": "请先猜一猜。",
    "prediction": "你的预测",
    "right": "答对了！",
    "wrong": "不太对。答案是：{answer}",
    "type_first": "请输入答案，最多 {limit} 个字符。",
    "needed": "小测验必须有这个选项。",
    "one_choice": "请在下面列出至少两个选项，每行一个。",
}
