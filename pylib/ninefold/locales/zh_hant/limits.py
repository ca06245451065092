"""Work that is refused for its size."""

PHRASES = {
    "depth": "搜尋深度超過了 {limit:,} 步的上限。",
    "tree": "這棵賽局樹太大，數不完：上限是 {limit:,} 個局面。請先走幾步，或換一個小一點的遊戲。",
    "solve": "這個遊戲太大，無法求解：上限是 {limit:,} 個局面，大約是 4 × 4 的棋盤。",
    "search": "這個遊戲太大，無法求解：搜尋已達到 {limit:,} 個局面的儲存上限。",
    "moves": "這串棋步超過了 {limit:,} 個字元的上限。",
    "download": "共有 {count:,} 局，而一次最多下載 {limit:,} 局。請縮小篩選範圍。",
    "plies": "這棵賽局樹太深，數不完：每局最多 {limit} 步。請換一個小一點的遊戲。",
    "moves_tried": "這個遊戲太大，無法求解：一次搜尋最多嘗試 {moves:,} 種棋步，深度不超過 {depth:,} 步。",
    "split_heap": "這條規則會分堆，又沒有很早出現的週期，所以一堆最多 {limit:,} 顆。",
}
