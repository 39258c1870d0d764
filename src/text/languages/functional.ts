import { atom, CHARACTER, lineComment, nestingComment, QUOTES, quoted, spanning } from './literals';
import type { Definitions } from './syntax';
import * as syntaxes from './syntaxes';

/** In most of these an apostrophe ends a name or quotes a form, so it opens no string. */
export const functionalLanguages: Definitions = {
  haskell: {
    extensions: 'hs elm purs',
    syntax: {
      literals: [lineComment('--'), nestingComment('{-', '-}'), quoted('"""'), CHARACTER, quoted('"')],
    },
    keywords: `False True as case class data deriving do else exposing forall hiding if import in instance let module
      newtype of qualified then type where`,
  },
  ocaml: {
    extensions: 'ml mli fs fsi fsx',
    aliases: 'fsharp',
    syntax: syntaxes.ocaml,
    dialect: { of: 'fs fsi fsx fsharp', syntax: syntaxes.fsharp },
    keywords: `and as begin bool do done else end exception false for fun function if in int let match member module
      mutable of open rec sig string struct then to true try type unit val when while with`,
  },
  elixir: {
    extensions: 'ex exs',
    syntax: syntaxes.elixir,
    keywords: `after alias and case catch cond def defmacro defmodule defp defstruct do else end false fn for if
      import in nil not or require rescue true unless use when with`,
  },
  erlang: {
    extensions: 'erl hrl',
    aliases: 'escript',
    syntax: { literals: [lineComment('%'), atom('$', /\$\\?./), quoted('"""'), ...QUOTES] },
    keywords: 'after and andalso begin case catch end false fun if not of or orelse receive true try when',
  },
  lisp: {
    extensions: 'lisp el scm rkt clj cljs cljc',
    aliases: 'elisp emacs-lisp scheme racket clojure guile',
    syntax: {
      literals: [
        lineComment(';'),
        nestingComment('#|', '|#'),
        atom('\\?', /\??\\[";\\]|\?[";]/),
        ...spanning(quoted('"')),
      ],
      nameCharacters: '-?!*',
    },
    keywords: `and cond def define defmacro defn defn- defun defvar do else false fn if lambda let let* nil not ns or
      progn setq t true unless when`,
  },
  nix: {
    extensions: 'nix',
    syntax: syntaxes.nix,
    keywords: 'assert else false if import in inherit let null or rec then true with',
  },
};
