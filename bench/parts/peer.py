"""Runs gensim for the benchmark: `peer.py TASK PARAMETERS`, with parameters and result as JSON."""

import json
import sys

from gensim.models import KeyedVectors, Word2Vec

ANALOGY_VOCABULARY = 30_000


def train(corpus: str, output: str, **settings: float) -> None:
    model = Word2Vec(corpus_file=corpus, **settings)
    model.wv.save_word2vec_format(output, binary=True)


def score(path: str) -> dict[str, float]:
    # Imported here, so that its cost is not charged to gensim's training time.
    from gensim.test.utils import datapath

    vectors = KeyedVectors.load_word2vec_format(path, binary=True)

    def spearman(name: str) -> float:
        return float(vectors.evaluate_word_pairs(datapath(name))[1].statistic)

    accuracy, _ = vectors.evaluate_word_analogies(
        datapath("questions-words.txt"), restrict_vocab=ANALOGY_VOCABULARY
    )
    return {
        "wordSim": spearman("wordsim353.tsv"),
        "simLex": spearman("simlex999.txt"),
        "analogies": accuracy,
    }


def nearest(path: str, words: list[str], top: int) -> list[list[str]]:
    vectors = KeyedVectors.load_word2vec_format(path, binary=True)
    return [
        [near for near, _ in vectors.most_similar(word, topn=top)] if word in vectors else []
        for word in words
    ]


TASKS = {"train": train, "score": score, "nearest": nearest}

if __name__ == "__main__":
    task, parameters = sys.argv[1:]
    print(json.dumps(TASKS[task](**json.loads(parameters))))
