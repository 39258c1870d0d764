import { debianPackage } from '../harness/debian';

export interface Repository {
  /** The name of its main language in `src/text/languages/languages.ts`. */
  readonly language: string;
  /** Whether the defaults were tuned on it. The others are held out. */
  readonly isTunedOn?: boolean;
  /** The folders that are copied into one workspace. */
  readonly folders: () => string[];
}

/** Express, and the packages that it is built of or used with. */
const EXPRESS_FAMILY = `express accepts body-parser compression connect content-disposition content-type
  cookie cookie-parser cors debug depd errorhandler etag finalhandler fresh http-errors
  http-proxy mocks-http morgan negotiator on-finished parseurl path-to-regexp
  proxy-addr qs range-parser raw-body send serve-favicon serve-index serve-static
  type-is vary vhost`.split(/\s+/);

export const repositories = {
  django: {
    language: 'python',
    isTunedOn: true,
    folders: () => [debianPackage('python3-django', 'usr/lib/python3/dist-packages/django')],
  },
  'go-net': {
    language: 'go',
    isTunedOn: true,
    folders: () => [debianPackage('golang-1.19-src', 'usr/share/go-1.19/src/net')],
  },
  express: {
    language: 'javascript',
    folders: () => EXPRESS_FAMILY.map((name) => debianPackage(`node-${name}`, 'usr/share')),
  },
  lttng: { language: 'c', folders: () => [debianPackage('lttng-modules-dkms', 'usr/src')] },
  activerecord: {
    language: 'ruby',
    folders: () => [debianPackage('ruby-activerecord', 'usr/share/rubygems-integration/all/gems')],
  },
  tokio: {
    language: 'rust',
    folders: () => [debianPackage('librust-tokio-dev', 'usr/share/cargo/registry')],
  },
} satisfies Record<string, Repository>;

export type RepositoryName = keyof typeof repositories;
