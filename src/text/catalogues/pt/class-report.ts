import type { classReport as english } from '../en/class-report.ts';

export const classReport: typeof english = {
  classReport: {
    problems: {
      'in-use': (file: string) => `${file} está aberto noutro programa. Feche-o lá.`,
      'no-folder': (file: string) => `${file} não pode ser criado: a pasta não existe. Verifique o caminho.`,
      unwritable: (file: string) =>
        `${file} não pode ser escrito. Verifique as permissões e o espaço livre, ou indique outro ficheiro.`,
      'not-a-report': (file: string) =>
        `${file} não é um relatório do hangwheel e ficou como estava. Indique um ficheiro novo para o relatório.`,
      'not-csv': (file: string) =>
        `${file} não serve para o relatório, que é um ficheiro CSV. Indique um nome terminado em .csv.`,
      'old-encoding': (file: string) =>
        `${file} está guardado numa codificação sem algumas destas letras. Guarde-o como "CSV UTF-8".`,
    },
    resumeWrites: 'As linhas ficam guardadas: depois, "hangwheel resume" escreve-as.',
    copyThese: 'Acrescente-lhe estas linhas:',
    written: (file: string) => `As linhas pendentes foram escritas em ${file}.`,
    kept: 'As linhas ficam guardadas e serão escritas logo que possível.',
  },
};
