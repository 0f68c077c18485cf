# The stacked ensemble for PlantVillage potato. Needs a GPU. The epochs and augmentation are ours.
model: stacking
experts:
  - name: small_cnn
    arguments: {dropouts: [0.25, 0.3, 0.35, 0.4]}
    settings: {lr: 1.0e-4, head_epochs: 0, dense_norm: none, dense: [[256, 0.5], [128, 0.3]]}
  - {name: vgg16.tv_in1k, frozen: 0.75}
  - {name: resnet50.a1_in1k, frozen: 0.75}
  - {name: mobilenetv2_100.ra_in1k, frozen: 0.75}
dense: [[512, 0.5], [256, 0.3]]
dense_norm: batch
dropout: 0
batch_size: 32
head_epochs: 15
head_lr: 1.0e-4
lr: 1.0e-5
optimiser: adam
weight_decay: 2.0e-4
epochs: 40
patience: 15
test_fraction: 0.15 # with the next line, 70/15/15
val_fraction: 0.1765
augment:
  {zoom: 0.8, horizontal_flip: true, vertical_flip: true, rotation: 30, translation: 0.1, shear: 10, brightness: 0.2}
