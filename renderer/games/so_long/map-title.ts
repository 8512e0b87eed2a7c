import { so_long } from '../../../texts/en/so_long';
import { t } from '../../../texts/translate';

/** A bundled map is stored under its file name, and shown under its title. Any other name stands as it is. */
export function mapTitle(name: string): string {
  const id = name.replace(/\.ber$/, '');
  return id !== name && Object.hasOwn(so_long.maps, id) ? t(`so_long.maps.${id as keyof typeof so_long.maps}`) : name;
}
