# Hoang and Phan 2026 (arXiv:2606.23441), field potato. Needs a GPU, or most of a day.
experts:
  - efficientnet_b0.ra_in1k
  - densenet121.ra_in1k
  - swin_tiny_patch4_window7_224.ms_in1k
dropout: 0.3
batch_size: 16
lr: 1.0e-4
epochs: 100
patience: 20
refine_lr: 5.0e-6
refine_epochs: 20
refine_patience: 5
test_fraction: 0.1 # with the next line, 81/9/10
val_fraction: 0.1
seed: 42
augment:
  brightness: 0.15
  horizontal_flip: true
  rotation: 20
  translation: 0.2
  interpolation: nearest
