import { download } from "../files";
import { loadExtras } from "../load-extras";
import { prepareFor, readFigure } from "./read";

export async function savePng(fileName: string, pixels: number, written: string): Promise<void> {
  const { paintFigure } = await loadExtras();
  await prepareFor(written);
  paintFigure(readFigure(written), pixels).toBlob((png) => png && download(fileName, png));
}
