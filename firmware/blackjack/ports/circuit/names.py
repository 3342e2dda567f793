import os


def learn_module_names() -> None:
    folder = __file__.rsplit("/", 1)[0]
    for file in os.listdir(folder):
        stem = file.split(".")[0]
        for name in (folder + "/" + file, "blackjack." + stem, stem):
            hasattr(os, name)
