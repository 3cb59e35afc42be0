title: 一時停止
saved: 1手ごとに保存しています。ここでやめても、あとで続きから遊べます。
unsaved: このゲームは保存されていません。
no_log: 設定で「記憶サポート」がオフになっています。
keep_playing: ゲームを続ける
ask:
  resign:
    title: "{name}の投了でよろしいですか？"
    text: "ゲームはここで終わり、{name}の陣営の負けになります。秘密はすべて公開されます。"
  deal_again:
    title: 配り直しますか？
    text: このゲームは中止になり、続きは遊べません。同じメンバーとハウスルールで、すぐに新しいゲームを始めます。
    "yes": 中止して配り直す
  leave:
    title: ゲームをやめますか？
    text: このゲームは保存されていないため、ここから再開することはできません。
    "yes": それでもやめる
whose: 秘密を確認する人を選んでください
menu:
  resume: ゲームに戻る
  log: これまでの経過
  help: 遊び方
  settings: 設定
  deal_again: 秘密が見えたので配り直す
  leave: タイトルに戻る
  phones: スマホを使う
  leaving: 途中で抜ける人がいる
unsettled: 場の画面に戻り、演出が終わってから選んでください。
leaving:
  title: 途中で抜ける人がいるとき
  level: 戻るまでCPUが代わりに遊びます。強さを選んでください。
  substitute: CPUに任せる
  hand_back: 本人に戻す
  resign: 投了する
