"""The quiz widget."""

PHRASES = {
    "choose": "請選一個答案。",
    "predict": "請先猜猜看。",
    "prediction": "你的預測",
    "right": "答對了！",
    "wrong": "不太對。答案是：{answer}",
    "type_first": "請輸入答案，最多 {limit} 個字元。",
    "needed": "小測驗必須有這個選項。",
    "one_choice": "請在下面列出至少兩個選項，每行一個。",
}
