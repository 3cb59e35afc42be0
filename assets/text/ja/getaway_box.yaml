# Apart from the game's other text, so that the title screen need not read all of that.
title: カネと車を用意しろ
logo_first: カネと車
logo_second: を用意しろ
minutes: 15〜30分
credit: "『カネと車を用意しろ』\nゲームデザイン：オレラント／SMART500ゲームズ（2018年）"
progress: ターン{turn}／{turns}
