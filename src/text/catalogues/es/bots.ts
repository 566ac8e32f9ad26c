import type { Catalogue } from '../../catalogue.ts';

export const bots: Pick<Catalogue, 'bots'> = {
  bots: {
    marked: (name) => `${name} (bot)`,
    says: (name, remark) => `${name}: "${remark}"`,
    remarks: {
      bold: {
        solved: '¡Así se hace!',
        bankrupt: 'Es solo un bache.',
        wrong: 'Fui demasiado rápido.',
        gamble: '¡Todo o nada!',
        bigHit: '¡Abran paso!',
      },
      dreamy: {
        solved: 'Estaba escrito en las estrellas.',
        bankrupt: 'Lo que fácil viene, fácil se va.',
        wrong: 'Con lo bonito que sonaba…',
        gamble: 'Tengo un presentimiento.',
        bigHit: 'Ah, ¿fui yo?',
      },
      exact: {
        solved: 'Tal como lo calculé.',
        bankrupt: 'Improbable, pero no imposible.',
        wrong: 'Revisaré mis cálculos.',
        gamble: 'El riesgo es aceptable.',
        bigHit: 'Resultado satisfactorio.',
      },
      cheery: {
        solved: '¡Viva!',
        bankrupt: '¡No importa, ya vendrán más!',
        wrong: '¡Uy! ¡Había que intentarlo!',
        gamble: '¡Me encantan las sorpresas!',
        bigHit: '¡Miren cuántas!',
      },
      gruff: {
        solved: 'Ya era hora.',
        bankrupt: 'Esta ruleta tiene truco.',
        wrong: '¿Quién inventa esto?',
        gamble: 'Acabemos de una vez.',
        bigHit: 'No está mal.',
      },
      calm: {
        solved: 'Todo a su tiempo.',
        bankrupt: 'Los puntos van y vienen.',
        wrong: 'De los errores se aprende.',
        gamble: 'La suerte dirá.',
        bigHit: 'La paciencia tiene premio.',
      },
    },
  },
};
