const english = `a about above after again against all already also although always am an and another any are
  aren't as at be because been before being below between both but by can can't cannot could did didn't do does
  doesn't doing don't down during e each eg either else etc even ever every few for from further g had has have
  having he hence her here hers him himself his how however i i'd i'll i'm i've ie if in instead into is isn't
  it its itself just may me might more most much must my neither no nor not now of off often on once one only
  onto or other others otherwise our ours out over own per quite rather same shall she should shouldn't since
  so some still such than that the their theirs them themselves then there therefore these they this those
  though through thus to too under unless until up upon us very via was wasn't we we'll we're we've were what
  whatever when whenever where whereas whether which while who whom whose why will with within without won't
  would yet you you'll you're you've your yours`;

const chinese = `的 了 着 过 地 得 之 是 在 有 和 与 及 或 而 但 且 并 也 都 就 还 又 才 则 即 很 更 最 不 没 未 将 会 要
  能 可 把 被 从 向 对 为 于 以 给 让 由 到 等 中 上 下 时 这 那 此 该 其 某 每 各 个 些 一 我 你 您 他 她 它 们 吗 呢
  吧 啊 所 来 去 如 若 请 已 只 再 用 我们 你们 他们 它们 这个 那个 这些 那些 这样 这里 这种 一个 一些 一种 可以 可能
  如果 因为 所以 但是 而且 或者 以及 并且 然后 因此 虽然 已经 没有 不是 就是 只是 还是 什么 怎么 如何 其中 其他 为了
  对于 关于 通过 例如 比如 是否 需要 应该 必须 不会 不能 将会 中的 上的 的是 也是 都是 第 章 节 按 需 你的 我的 你有 除非
  如下 所示 以下 几个 也能 诸如 按照`;

const stopWords: ReadonlySet<string> = new Set(`${english} ${chinese}`.split(/\s+/));

/** Whether a folded word is a function word of English or Chinese, with no topic of its own. */
export function isStopWord(word: string): boolean {
  return stopWords.has(word);
}
