import { type Definitions, hashes, SLASH_STAR, slashes, TRIPLE_QUOTES } from './syntax';

const settings = { ...hashes, nameCharacters: '-' };

/** Styles, schemas and build files. */
export const declarativeLanguages: Definitions = {
  css: {
    extensions: 'css scss sass less styl',
    // With the space, the slashes of an address start no comment.
    syntax: { ...slashes, lineComments: ['// '], nameCharacters: '-' },
    keywords: 'and auto import important include inherit media mixin none not',
  },
  protobuf: {
    extensions: 'proto thrift',
    syntax: slashes,
    keywords: `bool bytes double enum false float import int32 int64 map message oneof option optional package
      repeated required returns rpc service string syntax true uint32 uint64`,
  },
  graphql: {
    extensions: 'graphql gql',
    syntax: { ...hashes, blockComments: [TRIPLE_QUOTES] },
    keywords:
      'enum extend false fragment implements input interface mutation null on query scalar true type union',
  },
  terraform: {
    extensions: 'tf hcl',
    syntax: { ...settings, lineComments: ['#', '//'], blockComments: [SLASH_STAR], quotes: '"' },
    keywords: 'data false for if in local locals module null output resource true var variable',
  },
  make: {
    extensions: 'mk mak am',
    files: 'makefile gnumakefile kbuild justfile',
    aliases: 'makefile',
    syntax: hashes,
    keywords: 'PHONY define else endef endif export ifdef ifeq ifndef ifneq include',
  },
  cmake: {
    extensions: 'cmake',
    files: 'cmakelists.txt meson.build',
    syntax: hashes,
    keywords:
      'AND NOT OFF ON OR else elseif endforeach endfunction endif endmacro foreach function if macro set',
  },
  docker: {
    extensions: 'dockerfile',
    files: 'dockerfile containerfile',
    syntax: settings,
    keywords: 'ADD ARG AS CMD COPY ENTRYPOINT ENV EXPOSE FROM LABEL RUN USER VOLUME WORKDIR',
  },
};

/** A small file in one of these is configuration, and a large one is data. */
export const configurationLanguages: Definitions = {
  json: { extensions: 'json jsonc json5', syntax: slashes, keywords: 'false null true' },
  yaml: { extensions: 'yaml yml', syntax: settings, keywords: 'false no null true yes' },
  toml: {
    extensions: 'toml ini cfg conf properties',
    files: 'pipfile .editorconfig',
    syntax: { ...settings, lineComments: ['#', ';'] },
    keywords: 'false true',
  },
  xml: {
    extensions: 'xml xsd xsl xslt xaml plist csproj vbproj fsproj props targets',
    syntax: { ...settings, lineComments: [], blockComments: [['<!--', '-->']], quotes: '"' },
    keywords: 'false true xml xmlns',
  },
};
