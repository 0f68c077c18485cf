# `finetune` with a DINOv2 four times the size, for longer and with more augmentation.
base: finetune
experts:
  - {name: convnext_tiny.fb_in22k, frozen: 0.2}
  - {name: vit_base_patch14_reg4_dinov2.lvd142m, frozen: 0.3, lr_scale: 0.2}
epochs: 9
resolutions: [0.5, 0.5, 0.5, 0.5, 0.5, 0.75, 0.75, 1.0, 1.0]
augment: {zoom: 0.6, contrast: 0.15}
