"""What the commands share: the run folder, the Trainer, folds, members and ranks."""
