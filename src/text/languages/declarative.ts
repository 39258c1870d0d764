import {
  blockComment,
  HASH_BRACE,
  HASH_COMMENT,
  lineComment,
  QUOTES,
  quoted,
  raw,
  slashes,
} from './literals';
import type { Definitions } from './syntax';
import * as syntaxes from './syntaxes';

/** Styles, schemas and build files. */
export const declarativeLanguages: Definitions = {
  css: {
    extensions: 'css scss sass less styl',
    // With the space, the slashes of an address start no comment.
    syntax: {
      literals: [
        lineComment('// '),
        blockComment('/*', '*/'),
        quoted('"', [HASH_BRACE]),
        quoted("'", [HASH_BRACE]),
      ],
      nameCharacters: '-',
    },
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
    syntax: { literals: [HASH_COMMENT, blockComment('"""', '"""'), ...QUOTES] },
    keywords:
      'enum extend false fragment implements input interface mutation null on query scalar true type union',
  },
  terraform: {
    extensions: 'tf hcl',
    syntax: syntaxes.terraform,
    keywords: 'data false for if in local locals module null output resource true var variable',
  },
  make: {
    extensions: 'mk mak am',
    files: 'makefile gnumakefile kbuild justfile',
    aliases: 'makefile',
    syntax: syntaxes.recipes,
    keywords: 'PHONY define else endef endif export ifdef ifeq ifndef ifneq include',
  },
  cmake: {
    extensions: 'cmake',
    files: 'cmakelists.txt meson.build',
    syntax: syntaxes.cmake,
    keywords:
      'AND NOT OFF ON OR else elseif endforeach endfunction endif endmacro foreach function if macro set',
  },
  docker: {
    extensions: 'dockerfile',
    files: 'dockerfile containerfile',
    syntax: { ...syntaxes.recipes, nameCharacters: '-' },
    keywords: 'ADD ARG AS CMD COPY ENTRYPOINT ENV EXPOSE FROM LABEL RUN USER VOLUME WORKDIR',
  },
};

/** A small file in one of these is configuration, and a large one is data. */
export const configurationLanguages: Definitions = {
  json: { extensions: 'json jsonc json5', syntax: slashes, keywords: 'false null true' },
  yaml: { extensions: 'yaml yml', syntax: syntaxes.yaml, keywords: 'false no null true yes' },
  toml: {
    extensions: 'toml ini cfg conf properties',
    files: 'pipfile .editorconfig',
    syntax: syntaxes.toml,
    keywords: 'false true',
  },
  xml: {
    extensions: 'xml xsd xsl xslt xaml plist csproj vbproj fsproj props targets',
    syntax: { literals: [blockComment('<!--', '-->'), raw('"')], nameCharacters: '-' },
    keywords: 'false true xml xmlns',
  },
};
