# AFS-PLDCNet (Sawant and Bansal): three backbones on five folds. Needs a GPU.
model: afs
experts: [tf_efficientnetv2_s.in21k_ft_in1k, mobilenetv2_100.ra_in1k, resnet18.a1_in1k]
member_folds: 5
batch_size: 32
lr: 1.0e-4
epochs: 30
patience: 7
test_fraction: 0.1
augment:
  zoom: 0.95
  rotation: 15
  horizontal_flip: true
  brightness: 0.2
  contrast: 0.2
  saturation: 0.2
