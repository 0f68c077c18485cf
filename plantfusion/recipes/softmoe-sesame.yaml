# Hoang and Phan 2026 (arXiv:2606.23441), sesame.
base: softmoe-durian
dropout: 0.5
refine_lr: 7.0e-7
