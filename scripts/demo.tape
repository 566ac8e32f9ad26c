# The README's moving picture. scripts/record.sh plays it.
Output media/demo.gif

Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 14
Set LineHeight 1
Set Width 1000
Set Height 620
Set Padding 12
Set Framerate 20
Set TypingSpeed 120ms

Hide
Type@1ms `hangwheel() { node bin/hangwheel.js "$@" --no-save --lang en; }; export COLORTERM=truecolor; clear`
Enter
Type@1ms "hangwheel --category birds --index 1 --art balloons"
Enter
Wait+Screen /7 lives/
Show

Sleep 1s
Type "e" Enter Sleep 900ms
Type "a" Enter Sleep 900ms
Type "t" Enter Sleep 900ms
Type "n" Enter Sleep 900ms
Type "?" Sleep 1800ms
Type "penguin" Sleep 300ms Enter
Wait+Screen /The answer was/
Sleep 3s
Escape
Sleep 2500ms

Hide
Ctrl+D
Sleep 1s
Type@1ms `clear; hangwheel wheel --players "Ana:f,Rui:m,bot" --rules show --category proverbs --seed 8`
Enter
Wait+Screen /Ana, your move/
Show

Sleep 800ms
Enter
Wait+Screen /call a consonant/
Sleep 500ms
Type "t" Enter
Wait+Screen /Ana, your move/
Sleep 800ms
Screenshot media/wheel.png
Type "s" Sleep 400ms
Type "waste not want not" Sleep 400ms Enter
Sleep 4s
