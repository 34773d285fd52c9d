from game.presenters.words import golf_name


def test_scores_take_golfs_names_while_those_last():
    names = [golf_name(score, par=5) for score in range(1, 7)]
    assert names == [None, "albatross", "eagle", "birdie", "par", "bogey"]
