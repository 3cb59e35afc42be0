secrets: すべての秘密を公開
score: ここまでの勝ち数
home: タイトルへ
debrief: 感想戦
debrief_hint: ウソをすべて明かして、ゲームを振り返ります。
rematch: もう一戦
