import { blockComment, lineComment, raw, spanning, withEscaped } from './literals';
import { type Definitions, inAnyCase } from './syntax';
import * as syntaxes from './syntaxes';

export const scriptingLanguages: Definitions = {
  javascript: {
    extensions: 'js jsx mjs cjs ts tsx mts cts',
    aliases: 'typescript node nodejs deno bun',
    syntax: syntaxes.javascript,
    // Without JSX, `<Type>value` is a cast.
    dialect: { of: 'ts mts cts typescript', syntax: syntaxes.typescript },
    keywords: `abstract any as async await boolean break case catch class const continue declare default delete do
      else enum export extends false finally for from function if implements import in instanceof interface keyof
      let namespace never new null number of private protected public readonly return static string super switch
      this throw true try typeof undefined unknown var void while yield`,
  },
  python: {
    extensions: 'py pyi pyw pyx pxd bzl gd',
    files: 'sconstruct sconscript snakefile build.bazel',
    aliases: 'pycon ipython pypy cython doctest',
    syntax: syntaxes.python,
    keywords: `False None True and as assert async await break class continue def del elif else except finally for
      from global if import in is lambda nonlocal not or pass raise return self try while with yield`,
  },
  ruby: {
    extensions: 'rb rake gemspec ru cr',
    files: 'gemfile rakefile vagrantfile podfile brewfile',
    aliases: 'irb crystal',
    syntax: syntaxes.ruby,
    keywords: `alias and begin break case class def defined do else elsif end ensure false for if in module next nil
      not or private protected redo rescue retry return self super then true undef unless until when while yield`,
  },
  php: {
    extensions: 'php phtml',
    syntax: syntaxes.php,
    keywords: `abstract array as bool break case catch class clone const continue declare default do echo else
      elseif empty endforeach endif enum extends false final finally float fn for foreach function if implements
      instanceof int interface isset match mixed namespace new null parent php private protected public readonly
      return self static string switch this throw trait true try unset use var void while yield`,
  },
  perl: {
    extensions: 'pl pm t',
    syntax: syntaxes.perl,
    keywords: `and cmp defined do else elsif eq for foreach if last local my ne next not or our package qq qr qw
      require return self sub undef unless until use while`,
  },
  lua: {
    extensions: 'lua luau',
    aliases: 'luajit',
    syntax: syntaxes.lua,
    keywords: `and break do else elseif end false for function goto if in local nil not or repeat return self then
      true until while`,
  },
  r: {
    extensions: 'r',
    aliases: 'rscript',
    syntax: syntaxes.r,
    keywords: 'FALSE Inf NA NULL NaN TRUE break else for function if in next repeat return while',
  },
  julia: {
    extensions: 'jl',
    syntax: syntaxes.julia,
    keywords: `abstract begin break catch const continue do else elseif end export false finally for function global
      if import in let local macro module mutable nothing quote return struct true try using where while`,
  },
  shell: {
    extensions: 'sh bash zsh ksh fish bats',
    files: '.bashrc .bash_profile .profile .zshrc pkgbuild',
    aliases: 'dash ash',
    syntax: syntaxes.shell,
    keywords: `break case continue do done echo elif else esac exit export false fi for function if in local return
      then true until while`,
  },
  powershell: {
    extensions: 'ps1 psm1',
    aliases: 'pwsh',
    syntax: syntaxes.powershell,
    keywords:
      inAnyCase(`and break catch continue else elseif eq false finally for foreach function if in ne not
      null or param return switch throw true try while`),
  },
  batch: {
    extensions: 'bat cmd',
    syntax: { literals: [lineComment('::'), { ...raw('"'), holes: [{ open: /%(?=[A-Za-z_]\w{0,60}%)/ }] }] },
    keywords: inAnyCase('call do echo else exist exit for goto if in not off rem set setlocal'),
  },
  sql: {
    extensions: 'sql ddl pgsql',
    aliases: 'mysql postgresql plsql sqlite',
    // Only MySQL escapes with a backslash, so `\'` closes a string unless a word goes on.
    syntax: {
      literals: [lineComment('--'), blockComment('/*', '*/'), ...spanning(withEscaped(/''|\\'\b/, raw("'")))],
    },
    keywords:
      inAnyCase(`add all alter and as asc begin between bigint boolean by case constraint create default
      delete desc distinct drop else end exists false foreign from group having if in index inner insert int integer
      into is join key left like limit not null on or order outer primary references select set table text then true
      union unique update values varchar when where with`),
  },
};
