const REPOSITORY_ONLY = /<!-- repository only -->.*?<!-- end -->/gs;
const LOCAL_IMAGE = /!\[[^\]]*\]\((?!https:)[^)]*\)/g;
const LOCAL_LINK = /\[([^\]]*)\]\((?!https?:|mailto:|#)[^)]*\)/g;

/** Markdown without its images and the parts marked for the repository, and with its links there as plain text. */
export function forExtensionPage(markdown: string): string {
  return markdown.replace(REPOSITORY_ONLY, '').replace(LOCAL_IMAGE, '').replace(LOCAL_LINK, '$1');
}
