/** A sprite of one colour, 4 pixels a side. */
export function xpm(colour: string) {
  return `/* XPM */\nstatic char *sprite[] = {\n"4 4 1 1",\n"x c ${colour}",\n${'"xxxx",\n'.repeat(4)}};\n`;
}
