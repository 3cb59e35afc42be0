# Apart from the game's other text, so that the title screen need not read all of that.
title: メイデイ！メイデイ！
logo_first: メイデイ！
logo_second: メイデイ！
minutes: 25分
credit: "『メイデイ！メイデイ！』\nゲームデザイン：Corné van Moorsel／Cwali（2013年）"
progress:
  neighbours: 両隣を確認中
  doubt: 「疑わしきは罰せず」の投票中
  reliable: 「信頼」の投票中
  captain: 機長を選出中
  cockpit: "コックピットに{places}人中{inside}人"
