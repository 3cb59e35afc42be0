mark: リプレイ
close: 感想戦を終える
back: 1つ戻る
forward: 1つ進む
play: 自動再生
pause: 一時停止
scrub: 再生位置
step: "場面 {step}／{steps}"
at_start: これより前には戻れません。
at_end: ここでゲームは終わりです。
start: ゲーム開始前です。1つずつ進めるか、スライダーを動かしてください。
lies_ahead:
  one: ウソは1回。スライダーの赤い印がその場面です。
  other: "ウソは全部で{count}回。スライダーの赤い印がその場面です。"
no_lies: このゲームでは、誰もウソをつきませんでした。
abandoned: ゲームはここで中止されました。
previous_lie: 前のウソ
next_lie: 次のウソ
no_previous_lie: これより前にウソはありません。
no_next_lie: これより後にウソはありません。
viewer: 誰の視点で見る？
viewer_note: すべての秘密を表にするか、選んだ人がその時点で知っていたことだけを表示するかを選べます。
all_secrets: すべて公開
summary: ウソ一覧
summary_title: 誰が、いつウソをついた？
won: "{side}（勝利）"
lies:
  one: ウソ1回
  other: "ウソ{count}回"
no_lie: ウソなし
truthful: "{name}は一度もウソをつきませんでした。"
go_to: 場面{step}
name: "{name}"
