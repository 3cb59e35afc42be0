# Apart from the game's other text, so that the title screen need not read all of that.
title: メイデイ！メイデイ！
logo_first: メイデイ！
logo_second: メイデイ！
minutes: 25分
credit: "『メイデイ！メイデイ！』\nゲームデザイン：Corné van Moorsel／Cwali（2013年）"
