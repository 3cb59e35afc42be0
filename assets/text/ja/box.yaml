getaway:
  title: カネと車を用意しろ
  logo_first: カネと車
  logo_second: を用意しろ
  minutes: 15〜30分
mayday:
  title: メイデイ！メイデイ！
  logo_first: メイデイ！
  logo_second: メイデイ！
  minutes: 25分
