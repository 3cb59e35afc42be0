name: Hot Seat
tagline: ひとつの画面で、ふたつのだまし合い。
language: 日本語
players: "{least}〜{most}人"
exactly: "{seats}人"
play: 遊ぶ
learn: はじめての方は練習ゲームへ
learn_hint: "コーチと一緒に、遊びながら『{game}』を覚えられます。約5分です。"
continue: つづきから
nothing: 中断したゲームはありません
nothing_hint: 途中でやめたゲームは、ここから再開できます。
help: 遊び方
past_games: 対戦記録
settings: 設定
quit: 終了
back: 戻る
more: ほかのゲーム
