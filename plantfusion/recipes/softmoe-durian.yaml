# Hoang and Phan 2026 (arXiv:2606.23441), durian.
base: softmoe-potato
dropout: 0.1
batch_size: 32
refine_lr: 3.0e-7
test_fraction: 0.2 # with the next line, 64/16/20
val_fraction: 0.2
augment:
  contrast: 0.05
  rotation: 15
  translation: 0
  blur: true
