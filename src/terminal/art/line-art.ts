import type { Theme, Tone } from '../theme/theme.ts';
import { Canvas } from './canvas.tsx';
import type { Story } from './pen.ts';
import type { SceneName } from './scenes.ts';

export const LINE_ART = { large: { width: 13, height: 9 }, small: { width: 7, height: 4 } } as const;
const STEPS = 7;

/** Whatever the limit, the first mistake shows, and only the end is the last step. */
function frameOf({ progress, status }: Story): number {
  if (status === 'won') return STEPS + 1;
  return progress === 1 ? STEPS : Math.min(STEPS - 1, Math.ceil(progress * STEPS - 1e-6));
}

/** A scene in characters, where the space is too small for pixels or the terminal cannot show them. */
export function drawLineArt(
  name: SceneName,
  size: keyof typeof LINE_ART,
  story: Story & { readonly shake?: number },
  { colours }: Theme,
): Canvas {
  const { width, height } = LINE_ART[size];
  const { [size]: strip, tones } = STRIPS[name];
  const canvas = new Canvas(width, height);
  const start = frameOf(story) * (width + 1);
  for (const [row, line] of strip.split('\n').slice(1, -1).entries()) {
    for (const [column, character] of [...line.slice(start, start + width)].entries()) {
      const tone = (Object.keys(tones) as Tone[]).find((candidate) => tones[candidate]?.includes(character));
      if (character !== ' ') canvas.label(column + (story.shake ?? 0), row, character, tone && colours[tone]);
    }
  }
  return canvas;
}

/** A scene in ASCII, as strips of frames with a space between them: the start, six steps, the end, and the win. */
interface Strips {
  readonly large: string;
  readonly small: string;
  /** The characters that take each tone. */
  readonly tones: Partial<Record<Tone, string>>;
}

const STRIPS: Readonly<Record<SceneName, Strips>> = {
  gallows: {
    tones: { warning: '+=|/\\()_^O-', good: '"', accent: ';*' },
    large: String.raw`
 +=======+     +=======+     +=======+     +=======+     +=======+     +=======+     +=======+     +=======+     +=========+
 |/            |/      |     |/      |     |/      |     |/      |     |/      |     |/      |     |/      |     | :     : |
 |             |             |     o___o   |     o___o   |     o___o   |     o___o   |     o___o   |     o___o   | :o___o: |
 |             |             |     (o.o)   |     (o.o)   |     (o.o)   |     (o.o)   |     (o.o)   |     (;_;)   | :(^.^): |
 |             |             |             |      ( )    |     /( )    |     /( )\   |     /( )\   |     /( )\   | :\( )/: |
 |             |             |             |      (_)    |      (_)    |      (_)    |      (_)    |      (_)    | ==(_)== |
 |             |             |             |             |             |             |      /      |      / \    |   / \   |
 |             |             |             |             |             |             |             |            *|         |*
"^""""""""""" "^""""""""""" "^""""""""""" "^""""""""""" "^""""""""""" "^""""""""""" "^""""""""""" "^""""""""""" "^"""""""""^"
`,
    small: String.raw`
 +--     +--+    +--+    +--+    +--+    +--+    +--+    +--+   * . * .
 |       |       |  O    |  O    |  O    |  O    |  O    |  O     \O/ *
 |       |       |       |  |    | /|    | /|\   | /|\   | /|\  *  |
"^      "^      "^      "^      "^      "^      "^ /    "^ / \  ""/"\""
`,
  },
  snowman: {
    tones: { warning: '>@/\\|-', bad: '%', accent: '~*' },
    large: String.raw`
     _#_    *      _#_    .             @            -@           \|/           \|/           \|/           \|/ *    _#_   *
    =====         =====          _#_           _#_                -@-           -@-           -@-           -@-   * =====
    (o>o)         (o>o)         =====         =====          _#_                /|\           /|\           /|\  \  (^>^)  /
    %%%%%         %%%%%         (o>o)         (o>o)         =====          _#_                                    \ %%%%% /
 \-(  :  )-/   \-(  :  )-/      %%%%%         %%%%%         (o>O)         =====                                 *  (  :  )  *
  (   :   )     (   :   )    --(  :  )--   --(  :  )--      %%%%%         (o>O)          _#_                      (   :   )
  (   :   )     (   :   )     (   :   )    ~(   :   )~   /-(  :  )-\      %%%%%         =====        _#_        * (   :   )
   (_____)     ~~(_____)~    ~~(_____)~~  ~~~(_____)~~  ~~(_______)~~ ~/(___:___)\~     (;>;)      ~===== >~~      (_____)  *
............. ............. ............. ............. ~~~~~~~~~~~~~ ~~~~~~~~~~~~~ ~~~~~~~~~~~~~ ~~~~~~~~~~~~~ .............
`,
    small: String.raw`
* _#_ *   _#_ .   _#_ @       @       @      -@      -@      -@ * _#_ *
\(o>o)/ -(o>o)- /(o>o)\   _#_     _#_     _#_        /|      /| \(^>^)/
 ( : )   ( : )   ( : )  /(o>O)\  (o>O)   (;>;)    _#_           *( : )*
(__:__) (__:__) (__:__) (__:__) ~(_:_)~ ~~~~~~~ ~(;>;)~ ~_#_~>~ (__:__)
`,
  },
  flower: {
    tones: { bad: '@', good: '|/\\<>"', warning: '[=]*' },
    large: String.raw`
   (@) (@)           (@)           (@)           (@)                                                            * (@)(@)(@) *
 (@) ___ (@)   (@) ___ (@)   (@) ___       (@) ___       (@) ___           ___           ___                    (@)@ ___ @(@)
    (o.o)         (o.o)         (o.o)         (o.o)         (o.o)         (o_o)         (o_o)                   (@)@(^.^)@(@)
 (@) --- (@)   (@) --- (@)   (@) --- (@)       --- (@)       --- (@)       --- (@)       ---             .--.   (@)@ --- @(@)
   (@)|(@)       (@)|(@)       (@)|(@)       (@)|(@)       (@)|(@)       (@)|(@)       (@)|(@)          /  _|_    (@)@|@(@)
  <\  |  />     <\  |  />     <\  |  />         |  />         |  />         |             |             | (;_;)   <\  |  />
    \ | /         \ | /         \ | /       <-- | /       <-- | /       <-- | -->     <-- | -->      /--|  ---  @   \ | /   @
   [=====]    @  [=====]    @  [=====]  @ @@ [=====]  @ @@ [=====] @@ @@ [=====] @@ @@ [=====] @@ @@ [=====]@@@ |  [=====]  |
""""\___/"""" """"\___/"""" """"\___/"""" """"\___/"""" """"\___/"""" """"\___/"""" """"\___/"""" """"\___/"""" """"\___/""""
`,
    small: String.raw`
 @ @ @     @ @     @ @     @ @     @       @       @            *@@@@@*
 @(o)@   @(o)@   @(o)    @(o)    @(o)     (o)     (o)      .-.  @@(^)@@
 @\|/@   @\|/@   @\|/@    \|/@    \|/@    \|/@    \|/      |(;)  @\|/@
 [===]   [===]   [===]   [===]   [===]   [===]   [===]  @[===]@  [===]
`,
  },
  balloons: {
    tones: { bad: '@', accent: '~;', warning: '=*', good: '"' },
    large: String.raw`
  (@)(@)(@)     (@)(@)(@)     (@)(@)(@)        (@)(@)                                                             (@)(@)(@)
(@)(@) (@)(@)    (@) (@)(@)    (@) (@)       (@) (@)         (@)           (@)           (@)                    (@)(@) (@)(@)
  \ \ | / /       \ | / /       \ | /         \ | /        (@) (@)           (@)          |                       \ \ | / /
    o___o         o___o         o___o         o___o         \ | /           | /           |                         o___o
   \(o.o)/       \(o.o)/       \(o.o)/       \(o.o)/        o___o         o___o         o___o                      \(^.^)/ ""
     ( )           ( )           ( )           ( )         \(o_o)/       \(o_o)/       \(o_o)/                       ( )  "|"
     / \           / \           / \           / \           ( )           ( )           ( )        . o___o .        / \   |
                                                             / \           / \           / \       . \(;_;)/ .    .========|
~~~~~~~~~~~~~ ~~~~~~~~~~~~~ ~~~~~~~~~~~~~ ~~~~~~~~~~~~~ ~~~~~~~~~~~~~ ~~~~~~~~~~~~~ ~~~~~~~~~~~~~ ~~(=======)~~ ~~~~~~~~~~~~~
`,
    small: String.raw`
@@@@@@@  @@@@@@  @@@@@    @@@@    @@@      @@      @            @@@@@@@
  \O/     \O/     \O/     \O/     \O/     \O/     \O/           * \O/ *
  / \     / \     / \     / \     / \     / \     / \    .\O/.    / \
~~~~~~~ ~~~~~~~ ~~~~~~~ ~~~~~~~ ~~~~~~~ ~~~~~~~ ~~~~~~~ ~(===)~ ~=====~
`,
  },
  garden: {
    tones: { bad: '@', good: '|"', warning: '=*-', accent: '/\\' },
    large: String.raw`
                               .-            .-=           .-==          .-===-        .-===-.       .-===-. \|    .-===-. \|
                             .'            .'.-=         .'.-==        .'.-===-      .'.-===-.'.   .'.-===-.'.@  .'.-===-.'.@
              / /           / /           / /           / /           / /           / /       \ \ / /       \ \ / /       \ \
    o___o     | | o___o     | | o___o     | | o___o     | | o___o     | | o___o     | | o___o     | | o___o | | | | o___o | |
    (o.o)         (o.o)         (o.o)         (o.o)         (o.o)         (o.o)         (o.o)         (o.o)         (^.^)
    /( )\     @   /( )\     @   /( )\     @ @ /( )\     @ @ /( )\     @ @ /( )\ @   @ @ /( )\ @   @ @ /( )\ @ @ @ @ \( )/ @ @
     (_)      |    (_)      |    (_)      | |  (_)      | |  (_)      | |  (_)  |   | |  (_)  |   | |  (_)  | | | |  (_)  | |
     / \      |    / \      |/   / \      |/|  / \      |/|  / \  |   |/|  / \  |\  |/|  / \  |\| |/|  / \  |\| |/|  / \  |\|
""""""""""""" """"""""""""" """"""""""""" """"""""""""" """"""""""""" """"""""""""" """"""""""""" """"""""""""" """""""""""""
`,
    small: String.raw`
                 .       .-      .-=     .-=-    .-=-.   .-=-.  *.-=-.*
        /       /@      /@      /@ @    /@ @    /@ @ @  /@ @ @\ /@ @ @\
        @       @|      @|@     @|@|    @|@|@   @|@|@|  @|@|@|@ @|@|@|@
""""""" """"""" """"""" """"""" """"""" """"""" """"""" """"""" """""""
`,
  },
};
