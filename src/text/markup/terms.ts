import { GAP } from './sections';

/** As in `[[Page]]` and `[[Page|label]]`. */
export const WIKI_LINK = /\[\[([^[\]|]+)(?:\|([^[\]]*))?\]\]/g;

const MEDIA_FILE =
  /\.(?:avif|base|bmp|canvas|excalidraw|gif|jpe?g|mov|mp[34]|ogg|pdf|png|svg|wav|webm|webp)$/i;

/** Gathers what a writer names in wiki links, tags and aliases. Each method gives the text to read there. */
export class Terms {
  private readonly found = new Set<string>();

  get all(): string[] {
    return [...this.found];
  }

  name(term: string): string {
    this.found.add(term.trim());
    return GAP + term + GAP;
  }

  /** `project/alpha` is the term "project alpha". */
  tag(tag: string): string {
    return this.name(tag.replaceAll('/', ' '));
  }

  /** `target` is as in `folder/Page#Heading` or `Page#^block`. A label is shown in its place. */
  link(target: string, label?: string): string {
    const [path, ...places] = target.split('#');
    if (MEDIA_FILE.test(path)) return GAP;
    const page = this.name(path.slice(path.lastIndexOf('/') + 1).replace(/\.(?:md|org)$/, ''));
    if (label) return GAP + label + GAP;
    return page + places.filter((place) => !place.startsWith('^')).join(GAP) + GAP;
  }
}
