# The font for the letters of each script that a face's own fonts lack, by the script's ISO 15924 code.
Latn: NotoSans-Bold.ttf
Grek: NotoSans-Bold.ttf
Cyrl: NotoSans-Bold.ttf
Arab: NotoSansArabic-Bold.ttf
Armn: NotoSansArmenian-Bold.ttf
Beng: NotoSansBengali-Bold.ttf
Deva: NotoSansDevanagari-Bold.ttf
Geor: NotoSansGeorgian-Bold.ttf
Hebr: NotoSansHebrew-Bold.ttf
Taml: NotoSansTamil-Bold.ttf
Thai: NotoSansThai-Bold.ttf
Hang: NotoSansKR-Bold.otf
Hani: NotoSansSC-Bold.otf
