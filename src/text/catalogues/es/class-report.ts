import type { classReport as english } from '../en/class-report.ts';

export const classReport: typeof english = {
  classReport: {
    problems: {
      'in-use': (file: string) => `${file} está abierto en otro programa. Ciérralo allí.`,
      'no-folder': (file: string) => `${file} no se puede crear: su carpeta no existe. Revisa la ruta.`,
      unwritable: (file: string) =>
        `${file} no se puede escribir. Revisa sus permisos y el espacio libre, o indica otro archivo.`,
      'not-a-report': (file: string) =>
        `${file} no es un informe de hangwheel y quedó como estaba. Indica un archivo nuevo para el informe.`,
      'not-csv': (file: string) =>
        `${file} no sirve para el informe, que es un archivo CSV. Indica un nombre que termine en .csv.`,
      'old-encoding': (file: string) =>
        `${file} está guardado con una codificación a la que le faltan algunas de estas letras. Guárdalo como "CSV UTF-8".`,
    },
    resumeWrites: 'Las filas se conservan: después, "hangwheel resume" las escribe.',
    copyThese: 'Añade tú estas filas:',
    written: (file: string) => `Las filas pendientes se escribieron en ${file}.`,
    kept: 'Las filas se conservan y se escribirán en cuanto sea posible.',
  },
};
