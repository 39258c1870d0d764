import { doubling, lineComment, QUOTES, quoted, SLASH_COMMENTS, slashes } from './literals';
import { type Definitions, inAnyCase } from './syntax';
import * as syntaxes from './syntaxes';

const C_KEYWORDS = `NULL auto bool break case char const continue default define defined do double elif else
  endif enum extern false float for goto if ifdef ifndef include inline int long pragma restrict return short
  signed sizeof static struct switch true typedef undef union unsigned void volatile while`;

const CPP_KEYWORDS = `${C_KEYWORDS} catch class co_await co_return const_cast constexpr decltype delete
  dynamic_cast explicit final friend mutable namespace new noexcept nullptr operator override private protected
  public reinterpret_cast static_assert static_cast template this throw try typename using virtual`;

export const compiledLanguages: Definitions = {
  c: { extensions: 'c h dts dtsi glsl hlsl', syntax: syntaxes.c, keywords: C_KEYWORDS },
  cpp: {
    extensions: 'cpp cc cxx c++ hpp hh hxx inl ipp tcc cu cuh ino',
    aliases: 'cuda',
    syntax: syntaxes.c,
    keywords: CPP_KEYWORDS,
  },
  'objective-c': {
    extensions: 'm mm',
    aliases: 'objc',
    // MATLAB shares the extension. Reading its comments as such costs the rest of a line with a remainder.
    syntax: { literals: [...syntaxes.c.literals, lineComment('%%'), lineComment('% ')] },
    keywords: `${C_KEYWORDS} BOOL NO YES end implementation import interface nil nonatomic property self
      super`,
  },
  csharp: {
    extensions: 'cs csx',
    aliases: 'c#',
    syntax: syntaxes.csharp,
    keywords: `abstract as async await base bool break byte case catch char class const continue decimal
      default delegate do double else enum false finally float for foreach get if in int interface internal is
      lock long nameof namespace new null object operator out override params partial private protected public
      readonly ref return sealed set short static string struct switch this throw true try typeof uint ulong
      using var virtual void while yield`,
  },
  java: {
    extensions: 'java groovy gradle',
    files: 'jenkinsfile',
    syntax: syntaxes.java,
    dialect: { of: 'groovy gradle jenkinsfile', syntax: syntaxes.groovy },
    keywords: `abstract assert boolean break byte case catch char class continue def default do double else
      enum extends false final finally float for if implements import instanceof int interface long native new
      null package private protected public return short static super switch synchronized this throw throws
      transient true try var void volatile while`,
  },
  kotlin: {
    extensions: 'kt kts',
    syntax: syntaxes.kotlin,
    keywords: `abstract as break by catch class companion const constructor continue do else enum false
      finally for fun if import in inline interface internal is it lateinit null object open override package
      private protected public return sealed super suspend this throw true try typealias val var when while`,
  },
  scala: {
    extensions: 'scala sbt sc',
    syntax: syntaxes.scala,
    keywords: `abstract case catch class def do else enum extends false final finally for given if implicit
      import lazy match new null object override package private protected return sealed super then this throw
      trait true try type using val var while with yield`,
  },
  go: {
    extensions: 'go',
    aliases: 'golang',
    syntax: syntaxes.go,
    keywords: `break case chan const continue default defer else fallthrough false for func go goto if import
      interface iota map nil package range return select struct switch true type var`,
  },
  rust: {
    extensions: 'rs',
    syntax: syntaxes.rust,
    keywords: `Self as async await bool break char const continue crate dyn else enum extern false fn for if
      impl in let loop match mod move mut pub ref return self static str struct super trait true type unsafe
      use where while`,
  },
  swift: {
    extensions: 'swift',
    syntax: syntaxes.swift,
    keywords: `Self as async await break case catch class continue default defer do else enum extension false
      fileprivate final for func guard if import in init inout internal is let mutating nil override private
      protocol public return self some static struct super switch throw throws true try typealias var weak
      where while`,
  },
  dart: {
    extensions: 'dart',
    syntax: syntaxes.dart,
    keywords: `abstract as assert async await bool break case catch class const continue default do double
      dynamic else enum export extends factory false final finally for get if implements import in int is late
      mixin new null required return set static super switch this throw true try var void while with yield`,
  },
  zig: {
    extensions: 'zig',
    syntax: { literals: [lineComment('//'), lineComment('\\\\'), ...QUOTES] },
    keywords: `and anytype bool break catch comptime const continue defer else enum errdefer error extern
      false fn for if inline null or orelse pub return struct switch test true try undefined union unreachable
      var void while`,
  },
  solidity: {
    extensions: 'sol',
    syntax: slashes,
    keywords: `address bool bytes calldata constant contract else emit event external false for function if
      import internal is mapping memory modifier override payable pragma private public pure return returns
      storage string struct true uint view virtual`,
  },
  verilog: {
    extensions: 'v sv svh',
    aliases: 'systemverilog',
    syntax: { literals: [...SLASH_COMMENTS, quoted('"')] },
    keywords: `always assign begin case default else end endcase endfunction endmodule for function if initial
      inout input integer localparam logic module negedge output parameter posedge reg wire`,
  },
  fortran: {
    extensions: 'f90 f95 f03 f08',
    syntax: { literals: [lineComment('!'), doubling('"'), doubling("'")] },
    keywords:
      inAnyCase(`allocatable call case character contains dimension do else end enddo endif function if
      implicit in integer intent logical module none only out parameter program real return subroutine then type use`),
  },
  'visual-basic': {
    extensions: 'vb vbs bas',
    aliases: 'vba vbnet',
    syntax: { literals: [lineComment("'"), doubling('"')] },
    keywords: `And As Boolean ByRef ByVal Case Class Dim Do Each Else ElseIf End False For Function If Imports
      In Integer Is Loop Me New Next Not Nothing Or Private Property Public Return Select Set String Sub Then
      To True While With`,
  },
  assembly: {
    extensions: 's asm',
    aliases: 'nasm',
    syntax: {
      literals: [...SLASH_COMMENTS, lineComment(';'), lineComment('# '), lineComment('@ '), quoted('"')],
    },
    keywords: 'define else endif endm if ifdef ifndef include macro',
  },
};
