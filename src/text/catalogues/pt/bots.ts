import type { Catalogue } from '../../catalogue.ts';

export const bots: Pick<Catalogue, 'bots'> = {
  bots: {
    marked: (name) => `${name} (robô)`,
    says: (name, remark) => `${name}: "${remark}"`,
    remarks: {
      bold: {
        solved: 'É assim que se faz!',
        bankrupt: 'Isto é só um percalço.',
        wrong: 'Fui depressa demais.',
        gamble: 'Tudo ou nada!',
        bigHit: 'Saiam da frente!',
      },
      dreamy: {
        solved: 'Estava escrito nas estrelas.',
        bankrupt: 'O que o vento traz, o vento leva.',
        wrong: 'Mas soava tão bem…',
        gamble: 'Tenho um pressentimento.',
        bigHit: 'Ah, fui eu?',
      },
      exact: {
        solved: 'Tal como calculei.',
        bankrupt: 'Improvável, mas não impossível.',
        wrong: 'Vou rever as contas.',
        gamble: 'O risco é aceitável.',
        bigHit: 'Resultado satisfatório.',
      },
      cheery: {
        solved: 'Viva!',
        bankrupt: 'Não faz mal, há mais!',
        wrong: 'Ups! Valeu a tentativa!',
        gamble: 'Adoro surpresas!',
        bigHit: 'Olhem só quantas!',
      },
      gruff: {
        solved: 'Já não era sem tempo.',
        bankrupt: 'Esta roda está viciada.',
        wrong: 'Quem é que inventa isto?',
        gamble: 'Vá, despachem-se.',
        bigHit: 'Serve.',
      },
      calm: {
        solved: 'Tudo a seu tempo.',
        bankrupt: 'Os pontos vão e vêm.',
        wrong: 'Vivendo e aprendendo.',
        gamble: 'O que for, será.',
        bigHit: 'Quem espera sempre alcança.',
      },
    },
  },
};
